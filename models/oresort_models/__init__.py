"""Pictures, bundles and the networks that read them."""
