"""The networks, in torch. Serving an exported bundle never imports this package."""
