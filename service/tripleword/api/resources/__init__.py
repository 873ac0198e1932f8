"""One resource a module. The app mounts the `blueprint` of each module here."""
