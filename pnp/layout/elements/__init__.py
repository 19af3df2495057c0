"""Each kind of element: its settings, its natural size, and how it is drawn."""
