"""What a problem's address says: its site, and which problem it is under whichever address."""

import re
from dataclasses import dataclass
from urllib.parse import SplitResult, unquote, urlsplit

_DOMAINS = {
    "atcoder": r"atcoder\.jp",
    "codeforces": r"codeforces\.(?:com|net|ml|ru)|codeforc\.es",
    "codingame": r"codingame\.com",
}
# Contests, gyms, groups and courses share one series of numbers.
_CODEFORCES_PATHS = (
    r"/(?:contest|gym)/(\d+)/problem/(\w+)$",
    r"^/problemsets?/(?:\w+/)?(?:gym)?problem/(\d+)/(\w+)$",
)
_CHOICE_OF_LANGUAGE = r"(?i)(lang|locale)=.*"


@dataclass(frozen=True)
class SiteProblem:
    name: str  # Unique on its site: "cf118_a", "arc058_a".
    round: str
    letter: str | None  # None where only the page's title tells.


def site_of(url: str) -> str | None:
    """One of `targets.SITES`, or None. A mirror is its site."""
    host = _host(_split(url))
    for site, domain in _DOMAINS.items():
        if re.fullmatch(rf"(?:[\w-]+\.)*(?:{domain})", host):
            return site
    return None


def site_problem(url: str) -> SiteProblem | None:
    """The AtCoder or Codeforces problem at this address, if it is one."""
    site, parts = site_of(url), _split(url)
    path = re.sub("/+", "/", unquote(parts.path)).rstrip("/").lower()
    if site == "codeforces":
        for pattern in _CODEFORCES_PATHS:
            if match := re.search(pattern, path):
                contest = f"cf{match[1].lstrip('0')}"
                letter = "a" if match[2] == "0" else match[2]  # 0 leads to the first problem.
                return SiteProblem(f"{contest}_{letter}", contest, letter)
    if site == "atcoder":
        if old := re.fullmatch(r"([\w-]+)\.contest\.atcoder\.jp", _host(parts)):
            path = f"/contests/{old[1]}{path}"
        if match := re.fullmatch(r"/contests/([\w-]+)/tasks/([\w-]+)", path):
            # A task keeps its name in every contest that uses it: C of abc042 is arc058_a.
            contest, task = match[1].replace("-", "_"), match[2].replace("-", "_")
            own = re.fullmatch(rf"{contest}_([a-z]\d?)", task)
            return SiteProblem(task, contest, own[1] if own else None)
    return None


def problem_identity(url: str) -> tuple[str, ...]:
    """Equal for two addresses of one problem."""
    site, parts = site_of(url), _split(url)
    if site and (problem := site_problem(url)):
        return site, problem.name
    # On other sites, the query, the fragment and the path's letter case may each name the problem.
    fields = parts.query.split("&")
    query = sorted(field for field in fields if field and not re.match(_CHOICE_OF_LANGUAGE, field))
    place = site or parts.netloc.lower().removeprefix("www.")
    return place, parts.path.rstrip("/"), parts.fragment, *query


def _split(url: str) -> SplitResult:
    try:
        return urlsplit(url.strip())
    except ValueError:  # Such as a bracket in the host.
        return SplitResult("", "", url, "", "")


def _host(parts: SplitResult) -> str:
    return (parts.hostname or "").rstrip(".")
