"""What `build.py` runs. Each task is a module with `main(argv)`."""
