"""A teacher cannot choose pupils' phones: the two main jobs, in Firefox and in WebKit."""

import os
import shutil
import socket
from contextlib import contextmanager

import pytest
from marionette_driver.marionette import Marionette
from pyvirtualdisplay import Display
from selenium import webdriver

from support.harness import until
from support.room import Room


def installed(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    return path or pytest.skip(f"no {names[0]} on PATH")


@contextmanager
def firefox():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    program = installed("firefox-esr", "firefox")
    driver = Marionette(bin=program, port=port, headless=True, gecko_log=os.devnull)
    try:
        driver.start_session()
        yield driver, driver.navigate
    finally:
        driver.quit(in_app=False, clean=True)


@contextmanager
def webkit():
    service = webdriver.WebKitGTKService(installed("WebKitWebDriver"))
    installed("Xvfb")
    with Display(size=(1280, 900)) as display:
        service.env = display.env()
        with webdriver.WebKitGTK(service=service) as driver:
            yield driver, driver.get


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with Room(tmp_path_factory.mktemp("class"), "--pupils", "2", "--lesson", "seats") as room:
        yield room


def find(driver, path):
    return until(lambda: driver.find_elements("xpath", path))[0]


def press(driver, name):
    find(driver, f"//button[normalize-space()='{name}' or @aria-label='{name}']").click()


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_hand_is_bid_and_a_vote_is_cast(start, site, room):
    with start() as (driver, open_page):
        open_page(f"{site.url}#/practice?hand=JH-JD-AH-KH-AS&upcard=9H&seat=4")
        felt = find(driver, "//*[contains(@class, 'felt')]")
        assert felt.value_of_css_property("background-color") != "rgba(0, 0, 0, 0)"
        press(driver, "Pass")
        find(driver, "//h2[contains(., 'Blunder')]")

        open_page(room.url)
        find(driver, "//input[@name='nickname']").send_keys(start.__name__)
        press(driver, "Join")
        press(driver, "Pass")
        find(driver, "//*[contains(., 'Your vote is in: pass')]")
