"""Names of pictures in, checked `Bitmap`s and `Drawing`s out."""
