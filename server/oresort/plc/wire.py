"""How long Modbus messages take on the wire."""

from oresort.config import Plc
from oresort.plc.registers import HEADER_SIZE, SHOT_SIZE, STATUS_SIZE

# Sizes are those of the PDU: the function code and its data.
READ_REQUEST_BYTES = 5
WRITE_REPLY_BYTES = 5
EXCEPTION_BYTES = 2


def read_reply_bytes(register_count: int) -> int:
    return 2 + 2 * register_count


def write_request_bytes(register_count: int) -> int:
    return 6 + 2 * register_count


STATUS_REPLY_BYTES = read_reply_bytes(STATUS_SIZE)


def _character_s(plc: Plc) -> float:
    return (1 + plc.data_bits + (plc.parity != "none") + plc.stop_bits) / plc.baud


def frame_s(plc: Plc, pdu_bytes: int) -> float:
    if plc.is_modbus_tcp:
        return 0.0
    return _character_s(plc) * (pdu_bytes + 3 if plc.framing == "rtu" else 2 * pdu_bytes + 7)


def silence_s(plc: Plc) -> float:
    """The pause that ends an RTU frame."""
    if plc.is_modbus_tcp or plc.framing == "ascii":
        return 0.0
    return 0.00175 if plc.baud > 19_200 else 3.5 * _character_s(plc)


def cycle_s(plc: Plc, shot_count: int) -> float:
    """One status read and one write of that many shots."""
    write_bytes = write_request_bytes(HEADER_SIZE + SHOT_SIZE * shot_count)
    sizes = (READ_REQUEST_BYTES, STATUS_REPLY_BYTES, write_bytes, WRITE_REPLY_BYTES)
    waiting_s = 2 * (plc.turnaround_ms + plc.round_trip_ms) / 1000
    return sum(frame_s(plc, size) + silence_s(plc) for size in sizes) + waiting_s
