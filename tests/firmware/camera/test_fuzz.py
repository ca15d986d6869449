"""libFuzzer under ASan and UBSan, seeded and short. FUZZ_RUNS=100 makes it 100 times as long.

Most seeds are what an emulated node heard as it joined and uploaded.
"""

import os
import re
import struct
import subprocess

import pytest

from tests.firmware.emulator import access_point as ap
from tests.firmware.emulator.bench import Bench
from tests.firmware.emulator.lan import LEASED, SERVER_NAME

# How many runs, and functions that they must reach.
FUZZERS = {
    "answer": (50_000, "on_header json_read"),
    "console": (10_000, "parse_address storage_save"),
    "jpeg": (50_000, "jpeg_read"),
    "messages": (200_000, "parse_received parse_hardware is_our_security put_associate"),
    "network": (20_000, "etharp_input icmp_input dhcp_bind dns_recv tcp_receive server_clock_add"),
    "ring": (20_000, "ring_advance ring_drop"),
    "station": (10_000, "on_event on_associated on_message_1 put_leave"),
    "supplicant": (20_000, "on_message_3 on_group_message accept_group_key"),
}


def steps(pairs):
    return b"".join(struct.pack("<BH", option, len(data)) + data for option, data in pairs)


def unwrapped(info, counter, data):
    """For the fuzzer to wrap and sign."""
    data = bytes(8) + data + bytes(-len(data) % 8)
    blank = ap.key_frame(info, counter, bytes(32))
    return b"\2\3" + (95 + len(data)).to_bytes(2) + blank[4:97] + len(data).to_bytes(2) + data


@pytest.fixture(scope="module")
def seeds(service):
    bench = Bench()
    bench.board.rng.stuck_word = 0x5A5A5A5A  # as in host/fuzz_network.c
    bench.access_point.ssid = b"plant"
    service.clock.follow(bench.timeline)
    bench.connect(service.port, service.clock)
    bench.set_up(service.token, ssid="plant", server=SERVER_NAME, size="640x360")
    bench.until(lambda: bench.lan.leases)
    bench.run(0.1)
    bench.lan.ping(LEASED, b"hello")
    bench.take()
    bench.lan.close()

    offered = [*bench.board.radio.offered[:8], (3, b"\x08\0\0\0")]
    packets = [struct.pack("<HH", 4 + len(body), kind) + body for kind, body in offered]
    group_key = ap.group_key_data(1, bytes(16))
    handshake = [
        (0, ap.key_frame(ap.MESSAGE_1, 1, bytes(32))),
        (3, unwrapped(ap.MESSAGE_3, 2, ap.element(0x30, ap.WPA2[:-2] + bytes(2)) + group_key)),
        (7, unwrapped(ap.GROUP_MESSAGE, 3, group_key)),
    ]
    typed = f"set ssid a\nset psk {'0f' * 32}\nset server 10.1.1.1\nset token t\nshow\n"
    typed += "set address 10.1.1.2/24\nset white_balance 300,400,500\nset exposure_us 900\nsave\n"
    return {
        "answer": [bench.lan.requests[0].answer, bench.taken[0].answer],
        "console": [typed.encode()],
        "jpeg": [bytes(bench.taken[0].body[:900] + bench.taken[0].body[-100:])],
        "messages": packets,
        "network": [steps((1, frame) for frame in bench.lan.sent[:24])],
        "ring": [bytes([4, *[0] * 40, 6, 6, 5, 252])],
        "station": [steps((1, packet) for packet in packets)],
        "supplicant": [steps(handshake)],
    }


def test_every_fuzzer_is_run(host_build):
    assert {path.name for path in host_build.glob("fuzz_*")} == {f"fuzz_{n}" for n in FUZZERS}


@pytest.mark.timeout(0)
@pytest.mark.parametrize("name", FUZZERS)
def test_no_input_breaks_it(host_build, program, seeds, name, tmp_path):
    program("llvm-symbolizer")
    for number, seed in enumerate(seeds[name]):
        (tmp_path / str(number)).write_bytes(seed)
    run_count, functions = FUZZERS[name]
    run_count *= int(os.environ.get("FUZZ_RUNS", 1))
    options = [f"-runs={run_count}", "-seed=1", "-timeout=20", "-print_coverage=1", tmp_path]
    # Its own limit goes by peak memory, which a child inherits from a pytest that has trained.
    options += ["-rss_limit_mb=0", "-malloc_limit_mb=256"]
    done = subprocess.run(
        [host_build / f"fuzz_{name}", *options], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 0, re.sub(r".*COVERED_.*\n", "", done.stderr)[-5000:]
    reached = re.findall(r"^COVERED_FUNC: hits: \d+ edges: \S+ (\w+)", done.stderr, re.MULTILINE)
    assert set(functions.split()) <= set(reached)
