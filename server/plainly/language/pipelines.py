"""Finds, fetches and loads spaCy pipelines."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

from plainly.errors import PlainlyError
from plainly.language.pack import Pack
from plainly.storage.downloads import Download, fetch
from plainly.storage.folders import built_once, cache_folder


def pipeline_folder(pack: Pack, supplied: Path | None = None) -> Path:
    """The installed pipeline if there is one; else the cached one, fetched on first use."""
    pipeline = pack.pipeline
    versioned = f"{pipeline.name}-{pipeline.version}"
    package = find_spec(pipeline.name)
    if (
        package
        and package.origin
        and (installed := Path(package.origin).with_name(versioned)).is_dir()
    ):
        return installed

    def unpack(folder: Path) -> None:
        from rattler import Channel
        from rattler.package_streaming import extract

        url = f"{Channel('conda-forge').base_url}noarch/spacy-model-{versioned}-pyhd8ed1ab_0.conda"
        extract(fetch(Download(f"the {pack.name} parser", url, pipeline.sha256), supplied), folder)

    unpacked = built_once(cache_folder() / "parsers" / versioned, unpack)
    return unpacked / "site-packages" / pipeline.name / versioned


def load_pipeline(pack: Pack) -> Any:
    folder = pipeline_folder(pack)
    import spacy  # It takes seconds, so only a run that parses pays for it.

    try:
        return spacy.load(folder, exclude=list(pack.pipeline.excluded))
    except (OSError, ValueError) as error:
        raise PlainlyError(
            f"the {pack.name} parser in {folder} is damaged ({error}). "
            f"Delete {folder.parents[2]} and run `plainly setup`."
        ) from error
