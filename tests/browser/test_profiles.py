from tests.browser.profiles import Profiles

STORED = "[localStorage.length, sessionStorage.length, navigator.onLine]"


def test_a_profile_is_lent_to_one_at_a_time_and_comes_back_clean(browser, server):
    profiles = Profiles(browser, server.url)
    context, other = profiles.lend(), profiles.lend()
    assert context is not other
    page = context.new_page()
    page.goto("/")
    page.evaluate("localStorage.a = sessionStorage.a = 1")
    page.evaluate("addEventListener('pagehide', () => localStorage.late = 1)")
    context.set_offline(True)
    assert context.cookies()

    profiles.take_back()
    assert profiles.lend() is context
    assert (page.is_closed(), context.cookies()) == (True, [])
    page = context.new_page()
    page.goto("/healthz")
    assert page.evaluate(STORED) == [0, 0, True]
    for one in (context, other):
        one.close()
