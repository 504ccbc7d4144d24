"""What a hit does besides damage, one module an effect. `instant` and `lasting` find each one's rule."""
