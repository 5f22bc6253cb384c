"""Where files live on this machine, and how downloads get there."""
