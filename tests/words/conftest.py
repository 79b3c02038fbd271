import pytest


@pytest.fixture(autouse=True, scope="package")
def own_cache(tmp_path_factory):
    """Downloads and the expanded built-in list stay out of the user's cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FOREGONE_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield
