import os
import shutil
import time
from threading import Thread

import httpx
import pytest

from foregone.web.server import Server

PATIENCE = 120  # Seconds. The first search of each game may have to be compiled.
# Its proof would take days.
ENDLESS = {"length": 5, "symbols": 8, "time_limit": 3600}


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (met := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return met


@pytest.fixture(scope="package")
def server():
    server = Server(0)
    thread = Thread(target=server.run_until_stopped)
    thread.start()
    yield server
    server.should_exit = True
    thread.join()


@pytest.fixture(scope="package")
def client(server):
    with httpx.Client(base_url=server.url, timeout=PATIENCE, trust_env=False) as client:
        yield client


@pytest.fixture
def ask(client):
    """`ask("wordle/hint", position=[...])` gives the answer, which must have this status."""

    def post(route, status=200, **question):
        response = client.post(f"/api/{route}", json=question)
        assert response.status_code == status, response.text
        return response.json()

    return post


@pytest.fixture
def upload(client):
    def post(data, status=200, **options):
        response = client.post("/api/words", content=data, params=options)
        assert response.status_code == status, response.text
        return response.json()

    return post


@pytest.fixture(scope="package")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        give_up = pytest.fail if os.environ.get("FOREGONE_REQUIRE_BROWSER") == "1" else pytest.skip
        give_up("the page's tests need `chromium` on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        yield browser
        browser.close()


@pytest.fixture
def page(browser, server):
    """A tab. A script error, or a request to any other server, fails the test."""
    context = browser.new_context(base_url=server.url, reduced_motion="reduce")
    context.set_default_timeout(PATIENCE * 1000)
    page, faults = context.new_page(), []
    page.on("pageerror", faults.append)
    page.on("request", lambda sent: sent.url.startswith(server.url) or faults.append(sent.url))
    yield page
    context.close()
    assert not faults
    eventually(lambda: not server.jobs.pending)
