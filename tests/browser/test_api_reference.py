from playwright.sync_api import expect

from tests.browser.people import flaws


def test_the_reference_works_without_the_internet_and_calls_a_route(site, accounts, windows):
    page, fetched = windows.open(), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(f"{site.url}/api/v1/docs/")
    page.wait_for_selector(".opblock")
    assert flaws(page) == []

    page.get_by_role("button", name="Authorize", exact=True).click()
    page.locator(".modal-ux input").fill(accounts["olga"].token)
    page.locator(".modal-ux button[type=submit]").click()
    page.locator(".modal-ux .btn-done").click()
    page.get_by_text("List the campaigns at which you have a seat").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()

    expect(page.locator(".live-responses-table")).to_contain_text('"results"')
    assert all(url.startswith((site.url, "data:")) for url in fetched)
