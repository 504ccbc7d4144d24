from tests.ui.shared_styles import share_styles

share_styles()
