"""A deck as PDF/X-1a, as DriveThruCards takes it: CMYK pictures beneath vector text, with no transparency."""
