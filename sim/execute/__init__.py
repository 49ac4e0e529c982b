"""Each wave's path and addresses. It guesses where it must."""
