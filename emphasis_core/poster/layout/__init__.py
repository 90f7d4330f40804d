"""Line breaking, and the kit that styles are built from."""
