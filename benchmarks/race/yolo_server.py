"""The peer: Ultralytics YOLO26n, exported to OpenVINO INT8, behind Gunicorn or LitServe.

Ultralytics is AGPL and no dependency of ours, so this file runs in an environment of its own.
Its weights are random, which costs the same time: it returns as many boxes as it is told to.
It stores nothing, checks no token and plans no shot.
"""

import argparse
import shutil
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

import cv2
import litserve
import numpy as np

PATH = "/api/v1/frames"
DECODING = {1: cv2.IMREAD_COLOR, 2: cv2.IMREAD_REDUCED_COLOR_2, 4: cv2.IMREAD_REDUCED_COLOR_4}


def exported(options: argparse.Namespace) -> Path:
    folder = options.cache / f"yolo26n-{options.width}x{options.height}_openvino_model"
    if not folder.exists():
        import torch
        from ultralytics import YOLO
        from ultralytics.nn.tasks import DetectionModel

        data = options.cache / "calibration"
        (data / "images").mkdir(parents=True, exist_ok=True)
        for path in sorted(options.cache.glob("frames/*.jpg"))[:500:60]:
            shutil.copy(path, data / "images")
        (data / "data.yaml").write_text("train: images\nval: images\nnames: [mud]\n")
        model = YOLO("yolo26n.yaml")
        net = DetectionModel("yolo26n.yaml", nc=1, verbose=False)
        net.args, net.task, net.names = model.model.args, "detect", {0: "mud"}
        # With its norms settled, scores differ from place to place, as a trained model's do.
        pictures = [cv2.resize(cv2.imread(path), (320, 192)) for path in data.glob("images/*")]
        batch = torch.from_numpy(np.stack(pictures)).permute(0, 3, 1, 2) / 255
        for layer in net.modules():
            layer.momentum = 1.0
        with torch.no_grad():
            net.train()(batch)
        model.model = net.eval()
        size = (options.height, options.width)
        made = model.export(format="openvino", int8=True, imgsz=size, data=data / "data.yaml")
        shutil.move(made, folder)
    return folder


def detector(options: argparse.Namespace) -> Callable[[bytes], dict]:
    import openvino
    import torch
    from ultralytics import YOLO

    # Ultralytics has no setting for these, and several workers would fight over the cores.
    compile_model = openvino.Core.compile_model
    tuned = {"INFERENCE_NUM_THREADS": options.threads, "ENABLE_CPU_PINNING": False}
    openvino.Core.compile_model = lambda core, model, device_name, config: compile_model(
        core, model, device_name, config | tuned
    )
    model, lock = YOLO(exported(options), task="detect"), threading.Lock()
    size = (options.height, options.width)

    def detect(jpeg: bytes, least: float) -> dict:
        pixels = cv2.imdecode(np.frombuffer(jpeg, np.uint8), DECODING[options.reduction])
        with lock:
            (result,) = model(pixels, imgsz=size, conf=least, max_det=options.boxes, verbose=False)
        rows = result.boxes.data.tolist()
        return {
            "detections": [
                {"label": "mud", "score": score, "box": [n * options.reduction for n in box]}
                for *box, score, _ in rows
            ]
        }

    # A threshold of 0 would burden it with thousands of boxes to suppress.
    paths = sorted(options.cache.glob("frames/*.jpg"))[:500:100]
    last_scores = [detect(path.read_bytes(), 0.0)["detections"][-1]["score"] for path in paths]
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    return partial(detect, least=0.99 * min(last_scores))


def behind_gunicorn(options: argparse.Namespace) -> None:
    from flask import Flask, request
    from gunicorn.app.base import BaseApplication

    class Server(BaseApplication):
        def load_config(self) -> None:
            self.cfg.set("bind", f"127.0.0.1:{options.port}")
            self.cfg.set("workers", options.workers)
            self.cfg.set("threads", options.web_threads)
            self.cfg.set("timeout", 300)
            self.cfg.set("control_socket_disable", True)

        def load(self) -> Flask:
            app, detect = Flask(__name__), detector(options)
            app.post(PATH)(lambda: detect(request.get_data()))
            return app

    Server().run()


class Api(litserve.LitAPI):
    def __init__(self, options: argparse.Namespace) -> None:
        super().__init__(api_path=PATH)
        self._options = options

    def setup(self, device: str) -> None:
        self._detect = detector(self._options)

    def predict(self, jpeg: bytes) -> dict:
        return self._detect(jpeg)


def behind_litserve(options: argparse.Namespace) -> None:
    from starlette.requests import Request

    Request.json = Request.body  # it would parse the body as JSON; this spares the peer base64
    server = litserve.LitServer(
        Api(options), accelerator="cpu", workers_per_device=options.workers, fast_queue=True
    )
    server.run("127.0.0.1", options.port, 1, log_level="error", generate_client_file=False)


def main() -> None:
    servers = {"none": exported, "gunicorn": behind_gunicorn, "litserve": behind_litserve}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path)
    parser.add_argument("--server", choices=servers, help="With none, it only exports the model.")
    for name in "width height reduction workers web-threads threads boxes port".split():  # noqa: SIM905
        parser.add_argument(f"--{name}", type=int, required=True)
    options = parser.parse_args()
    servers[options.server](options)


if __name__ == "__main__":
    main()
