"""A plain libmodbus slave with 200 registers: `python libmodbus_slave.py DEVICE`."""

import ctypes
import ctypes.util
import sys

lib = ctypes.CDLL(ctypes.util.find_library("modbus"))
lib.modbus_new_rtu.restype = lib.modbus_mapping_new.restype = ctypes.c_void_p
slave = ctypes.c_void_p(lib.modbus_new_rtu(sys.argv[1].encode(), 115200, ord("N"), 8, 2))
registers = ctypes.c_void_p(lib.modbus_mapping_new(0, 0, 200, 0))
lib.modbus_set_slave(slave, 3)
if lib.modbus_connect(slave):
    sys.exit("cannot open the device")
print("ready", flush=True)
request = ctypes.create_string_buffer(260)
while True:
    if (size := lib.modbus_receive(slave, request)) > 0:
        lib.modbus_reply(slave, request, size, registers)
