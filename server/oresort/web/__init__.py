"""The HTTP side: the cameras' API and the pages. It holds no model and no port."""
