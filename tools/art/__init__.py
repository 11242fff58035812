"""The sources of every picture in ``assets/images``. ``tools/make_art.py`` writes them out."""
