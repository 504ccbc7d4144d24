"""hexmecha. The command line is the public interface; every module in this package is private."""

__version__ = "0.1.0"
__all__ = ["__version__"]
