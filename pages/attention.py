"""What a pre-trained model's attention heads look at."""

from emphasis_core.ui.frame import start_page
from emphasis_core.ui.research.attention import show_attention

start_page("Attention")
show_attention()
