"""Gradient descent for Kvisl's networks. Rust computes every input and every target."""
