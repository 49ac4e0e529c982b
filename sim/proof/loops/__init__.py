"""Loop invariants: widening proposes them, and subsumption checks them."""
