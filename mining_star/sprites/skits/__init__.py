"""The little looping scenes that show what each gadget does."""
