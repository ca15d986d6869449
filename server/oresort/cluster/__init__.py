"""A pool of machines that runs the models of many sites. Only its own side needs Ray."""
