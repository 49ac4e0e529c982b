"""From conflicts to the clauses that waits and barriers must satisfy."""
