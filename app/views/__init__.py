"""Text, plots, HTML and Perfetto views of results."""
