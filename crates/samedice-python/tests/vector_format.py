"""The lines of the vector files, as vectors/README.md defines them."""

import struct
from pathlib import Path

import numpy as np

from samedice import Seed

FOLDER = Path(__file__).parents[3] / "vectors"


class Wide(int):
    """An integer of a 128-bit type."""


def cases(file):
    lines = (FOLDER / file).read_text(encoding="utf-8").split("\n")
    return [line.split(" => ", 1) for line in lines if line and not line.startswith("#")]


def parse(text):
    """A number, a list of them, or else the text itself."""
    if text.startswith("["):
        return [parse(item) for item in text[1:-1].split(",") if item]
    if text.startswith("0x"):
        return struct.unpack(">d", bytes.fromhex(text[2:]))[0]
    for convert in (int, float):
        try:
            return convert(text)
        except ValueError:
            pass
    return text


def show(value):
    match value:
        case bool() | np.bool_():
            return str(value).lower()
        case np.float32():
            return "0x" + struct.pack(">f", value).hex()
        case float():
            return "0x" + struct.pack(">d", value).hex()
        case bytes():
            return value.hex()
        case list() | tuple() | np.ndarray():
            return f"[{','.join(map(show, value))}]"
    return str(value)


def encode(value):
    match value:
        case np.float32():
            return struct.pack("<f", value) + bytes(4)
        case float():
            return struct.pack("<d", value)
        case Wide():
            return (value % 2**128).to_bytes(16, "little")
        case int() | np.integer() | np.bool_():
            return (int(value) % 2**64).to_bytes(8, "little")
        case Seed():
            return value.to_bytes()
        case str():
            return value.encode()
        case bytes():
            return value
    return b"".join(map(encode, value))


def summary(values, state=None):
    digest = 0xCBF29CE484222325
    for byte in encode(values):
        digest = (digest ^ byte) * 0x100000001B3 & 0xFFFFFFFFFFFFFFFF
    line = f"first={','.join(map(show, values[:3]))} count={len(values)} digest={digest:016x}"
    return line if state is None else f"{line} state={state}"
