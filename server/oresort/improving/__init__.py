"""Making a better model on the site: teaching, reviewing, training, comparing and switching."""
