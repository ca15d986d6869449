"""The paper's baseline: SSD512 in eager PyTorch, served as torchvision's examples would."""

import io

import torch
from flask import Flask, request
from PIL import Image
from torchvision.ops import nms
from torchvision.transforms.functional import pil_to_tensor

from oresort_models.bundle import Bundle
from oresort_models.nets.ssd512 import INPUT_PX
from oresort_models.nets.weights import load_net

app = Flask(__name__)
bundle = Bundle.open("mud-ssd512")
device = "cuda" if torch.cuda.is_available() else "cpu"
net = load_net(bundle).to(device)


@app.post("/api/v1/frames")
@torch.inference_mode()
def detect() -> dict:
    image = Image.open(io.BytesIO(request.get_data())).convert("RGB")
    pixels = pil_to_tensor(image.resize((INPUT_PX, INPUT_PX), Image.Resampling.BILINEAR))
    (scores,), (boxes,) = net.serve(pixels.permute(1, 2, 0)[None].contiguous().to(device))
    is_sure = scores[:, 0] >= bundle.manifest.threshold
    scores, boxes = scores[is_sure, 0], boxes[is_sure]
    kept = nms(boxes, scores, 0.5)
    boxes = boxes[kept].cpu() * torch.tensor(image.size * 2) / INPUT_PX
    pairs = zip(scores[kept].tolist(), boxes.tolist(), strict=True)
    return {"detections": [{"label": "mud", "score": score, "box": box} for score, box in pairs]}
