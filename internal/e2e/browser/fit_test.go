package browser

import (
	"testing"

	"lastcoin/internal/e2e/chrome"
)

// spills lists what on a board or a phone in play is cut off or lies outside the screen.
const spills = `[...document.querySelectorAll(".board :is(h1, h2, p, li, svg, .pile), .game > *, .game button")]
	.filter(element => {
		const box = element.getBoundingClientRect();
		const frame = (element.closest(".stage") ?? document.querySelector(".board, .game")).getBoundingClientRect();
		return !element.ownerSVGElement && box.width > 0 &&
			(box.left < frame.left - 2 || box.right > frame.right + 2 || box.top < frame.top - 2 || box.bottom > frame.bottom + 2);
	})
	.map(element => element.outerHTML.slice(0, 80))
	.concat(document.querySelector(".projector, .game") && document.documentElement.scrollHeight > innerHeight ? ["the page scrolls"] : [])`

func checkFits(t *testing.T, tab *chrome.Tab, what string) {
	t.Helper()
	tab.Finish()
	for _, spill := range chrome.Eval[[]string](tab, spills) {
		t.Errorf("%s does not fit: %s", what, spill)
	}
}

// squeezed lists the words that are broken across lines, and the labels that are too much for their box.
const squeezed = `{
	const found = [], texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT), range = new Range();
	while (texts.nextNode()) {
		const text = texts.currentNode;
		if (text.parentElement.closest(".unseen, svg, bdi") || !text.parentElement.checkVisibility()) continue;
		for (const {0: word, index} of text.data.matchAll(/[\p{sc=Latin}\p{sc=Arabic}]+/gu)) {
			range.setStart(text, index), range.setEnd(text, index + word.length);
			if (new Set([...range.getClientRects()].filter(box => box.width).map(box => box.top)).size > 1) found.push(word);
		}
	}
	for (const box of document.querySelectorAll("button:not(.unseen), .top, .game #say, .foot")) {
		if (box.scrollWidth > box.clientWidth + 2 || box.scrollHeight > box.clientHeight + 4) found.push(box.textContent);
	}
	found
}`
