"""Any picture source as a camera: the client side of docs/camera-protocol.md."""
