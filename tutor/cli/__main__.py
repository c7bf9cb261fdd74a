"""`python -m tutor.cli`, for when the `euchre-tutor` script is not on PATH."""

from tutor.cli.main import main

if __name__ == "__main__":
    main(prog_name="euchre-tutor")
