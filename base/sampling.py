"""What stands in for chance, so that runs repeat."""

import math

# The fractional parts of its multiples spread evenly over 0 to 1, however many are taken.
GOLDEN = (math.sqrt(5) - 1) / 2
