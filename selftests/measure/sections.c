// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * The instruments for long requests. Their figure is a call's SIMD sections.
 *
 * "sections" veils a call's input: every byte is wrong, but for a window that
 * moves on by 4 KiB as each section begins. The scenario's results agree only
 * if no section reads outside its window.
 *
 * "huge" makes one call on a page that repeats, and counts its sections to see
 * that no part of the length is dropped. "work" only runs the scenario, for a
 * kernel that counts the branches taken.
 */
#include <linux/kprobes.h>
#include <linux/sched.h>

#include "measure.h"

#define SECTION_BYTES SZ_4K
/* A section is this late at most if a key came first. */
#define WINDOW_BEHIND 256
/* And this early to fill a buffer, as CCM does, or to read Poly1305's key. */
#define WINDOW_AHEAD 64

/* For the keys, the padding and the tag. */
#define MAX_OTHER_SECTIONS 8
/* For a text of one block. */
#define MAX_SECTIONS_OF_A_BLOCK 1

/* Above this length, only a scenario's first variant runs. */
#define MAX_LEN_OF_VARIANTS SZ_1M

static struct task_struct *caller;
static const struct call *watched;
static size_t sections;

static struct {
	u8 mask; /* another for each call, or two wrongs could make a right */
	size_t start, end; /* of the window */
} veil;

static size_t input_len(void)
{
	return scene.shape.ad_len + scene.shape.len;
}

/* Veils or unveils. All lengths here are multiples of a word. */
static void flip(size_t start, size_t end)
{
	unsigned long mask = REPEAT_BYTE(veil.mask);

	for (; start < end; start += sizeof(mask))
		*(unsigned long *)(watched->input->ad + start) ^= mask;
}

static void move_window(size_t start, size_t end)
{
	start = min(start, input_len());
	end = min(end, input_len());
	flip(min(start, veil.start), max(start, veil.start));
	flip(min(end, veil.end), max(end, veil.end));
	veil.start = start;
	veil.end = end;
}

/* A short header before the text may take a section to itself. */
static size_t window_behind(void)
{
	if (scene.shape.ad_len && scene.shape.ad_len < SECTION_BYTES)
		return WINDOW_BEHIND + SECTION_BYTES;
	return WINDOW_BEHIND;
}

/* Whether each section takes the next 4 KiB. Others are only counted. */
static bool is_regular(const struct call *call)
{
	return !call->in_lanes && !scene.is_sponge && !scene.takes_two_passes;
}

static int section_begins(struct kprobe *probe, struct pt_regs *regs)
{
	size_t at;

	if (current != caller || !watched)
		return 0;
	sections++;
	if (scene.shape.repeats || !is_regular(watched) ||
	    sections <= watched->key_sections)
		return 0;

	at = (sections - watched->key_sections - 1) * SECTION_BYTES;
	move_window(at - min_t(size_t, at, window_behind()),
		    at + SECTION_BYTES + WINDOW_AHEAD);
	return 0;
}

static void before_call(const struct call *call)
{
	veil.mask = veil.mask % 255 + 1;
	veil.start = 0;
	veil.end = input_len();
	sections = 0;
	watched = call->input ? call : NULL;
}

static void after_call(const struct call *call)
{
	size_t full = input_len() / SECTION_BYTES;

	if (!watched)
		return;
	move_window(0, input_len());
	watched = NULL;
	record_figure(call->name, sections);

	/* The hash's tier may be scalar though the cipher's is not. */
	if (scene.takes_two_passes && sections <= MAX_SECTIONS_OF_A_BLOCK)
		full = scene.shape.len / SECTION_BYTES;
	/* A scalar tier has none. The suite knows which tiers those are. */
	if ((sections && sections < full) ||
	    (sections > full + MAX_OTHER_SECTIONS && is_regular(call))) {
		pr_err("%s takes %zu sections for %zu bytes\n", call->name,
		       sections, input_len());
		scene.err = -EBADE;
	}
}

/* What it wrote is lost, so the rest of the scenario would fail. */
static void after_huge_call(const struct call *call)
{
	after_call(call);
	skip_if(call->input);
}

static int play_variants(const struct scenario *scenario)
{
	for_each_variant(scenario) {
		int err = scene_play(scenario, 0);

		if (err < 0) {
			pr_err("%s: error %d in variant %u, with %zu + %zu bytes\n",
			       scenario->name, err, scene.variant,
			       scene.shape.ad_len, scene.shape.len);
			return err;
		}
		if (long_len > MAX_LEN_OF_VARIANTS)
			break;
	}
	return 0;
}

static int play_long_shapes(const struct scenario *scenario, bool repeats)
{
	const struct shape shapes[] = {
		{ scenario->least_ad_len, long_len, long_segment, repeats },
		{ long_len, 16, long_segment, repeats },
	};
	int err = 0;

	if (!long_len || long_len % SECTION_BYTES)
		return -EINVAL;
	for (size_t i = 0; i < ARRAY_SIZE(shapes) && !err; i++) {
		if (!(scenario->traits & LONG_TEXT) ||
		    !scenario_takes(scenario, &shapes[i]))
			continue;
		err = scene_set(&shapes[i]) ?: play_variants(scenario);
		scene_clear();
	}
	return err;
}

static int play_watched(const struct scenario *scenario, bool repeats)
{
	static struct kprobe probe;
	int err;

	if ((scenario->traits & LAYERED) != LONG_TEXT)
		return 0;
	probe = (struct kprobe){ .symbol_name = "weft_simd_begin",
				 .pre_handler = section_begins };
	caller = current;
	err = register_kprobe(&probe);
	if (err)
		return err;
	err = play_long_shapes(scenario, repeats);
	unregister_kprobe(&probe);
	return err;
}

static int examine_sections(const struct scenario *scenario)
{
	return play_watched(scenario, false);
}

static int examine_huge(const struct scenario *scenario)
{
	return play_watched(scenario, true);
}

static int examine_work(const struct scenario *scenario)
{
	return play_long_shapes(scenario, false);
}

const struct instrument sections_instrument = {
	.name = "sections",
	.examine = examine_sections,
	.before = before_call,
	.after = after_call,
};

const struct instrument huge_instrument = {
	.name = "huge",
	.examine = examine_huge,
	.before = before_call,
	.after = after_huge_call,
};

const struct instrument work_instrument = {
	.name = "work",
	.examine = examine_work,
};
