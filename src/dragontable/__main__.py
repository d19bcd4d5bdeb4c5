"""`python -m dragontable`."""

from dragontable.cli import main

if __name__ == "__main__":
    main()
