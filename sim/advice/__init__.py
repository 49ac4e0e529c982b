"""What each change to a kernel or its launch would gain, found by simulating the change."""
