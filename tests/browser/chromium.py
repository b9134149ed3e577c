import os
import shutil

_FEATURES_OFF = [
    # Playwright's own choices, which a second --disable-features replaces.
    *["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "HttpsUpgrades"],
    *["HttpsFirstBalancedModeAutoEnable", "LensOverlay", "MediaRouter", "PaintHolding"],
    *["SuppressFullscreenFromUnfocusedView", "ThirdPartyStoragePartitioning", "AimEnabled"],
    *["AvoidCorsURLLoaderRestartOnRedirect", "OptimizationHints", "NetworkTimeServiceQuerying"],
    "PreconnectToSearch",
    # Each window would render the address bar's menus, in a process of their own.
    *["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "InitialWebUI"],
    *["WebUIReloadButton", "PreloadTopChromeWebUI"],
    # Each window would start a spare process, and each page a new frame and compositor.
    *["SpareRendererForSitePerProcess", "RenderDocument"],
]
FLAGS = [
    # A request to any other host fails, which a Window notes.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
    # The rest save CPU, and change nothing that a page can see.
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--js-flags=--no-opt --no-maglev",  # Pages close before optimized code pays for itself.
    "--disable-site-isolation-trials",
    f"--disable-features={','.join(_FEATURES_OFF)}",
]


def find_chromium():
    # The headless shell has no browser window to draw, and takes about a third less CPU.
    names = [os.environ.get("CHROMIUM", ""), "chromium-headless-shell"]
    names += ["chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)
