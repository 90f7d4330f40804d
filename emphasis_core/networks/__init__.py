"""What scoring and training share: tokens to arrays, the torch network, and the saved-model format.

Nothing is imported here, because the shipped model uses the torch-free modules alone.
"""
