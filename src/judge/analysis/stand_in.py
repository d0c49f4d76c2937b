"""Stands in for main.py, and turns into whichever variant of the program a test brings along."""


def __become__(files: dict[str, str]) -> None:
    import sys
    from importlib.machinery import SourceFileLoader

    # The files on disk are the original's, so imports are given the variant's text instead.
    def get_data(loader: SourceFileLoader, path: str) -> bytes:
        source = files.get(path.removeprefix("/work/"))
        return source.encode() if source is not None else read(loader, path)

    read = SourceFileLoader.get_data
    SourceFileLoader.get_data = get_data  # type: ignore[assignment, method-assign]
    main = files.get("main.py", "")
    compiled = vars(sys).get("compiled_ahead", {}).get(main)
    exec(compiled or compile(main, "/work/main.py", "exec"), globals())


def __read_variant__() -> dict[str, str]:
    """Takes a length and a literal off the front of the input, and buffers none of the rest."""
    import os

    files: dict[str, str] = eval(os.read(0, int(os.read(0, 10))))
    return files


if __name__ == "__main__":
    __become__(__read_variant__())
