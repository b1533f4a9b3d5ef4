"""The static site, in a sub-folder of a host that only serves files."""

import pytest

from tests.browser.screens import PHONE, open_page
from tests.browser.static.steps import FOLDER, SERVER
from tests.static_site import FileHost, build_site


@pytest.fixture(scope="session")
def root(tmp_path_factory, worker_id):
    """Built once, by whichever of pytest's workers needs it first."""
    import fcntl  # Not on Windows, which runs only the quick tests.

    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent
    with (shared / "host.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / "host" / FOLDER / ".nojekyll").exists():
            build_site(shared / "host" / FOLDER, "--server", SERVER)
    return shared / "host"


@pytest.fixture
def host(root):
    with FileHost(root, FOLDER) as host:
        yield host


@pytest.fixture
def visit(chromium, host):
    """As for a server: each call is another device, and no other host may be called."""
    pages, faults = [], []

    def visit(url=None, **options):
        pages.append(open_page(chromium, url or host.url, PHONE, faults, **options))
        return pages[-1]

    yield visit
    for page in pages:
        page.context.close()
    assert faults == []
