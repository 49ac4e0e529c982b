"""What-if schedules that write assembly."""
