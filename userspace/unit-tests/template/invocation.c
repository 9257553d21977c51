// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <errno.h>
#include <stdlib.h>

#include "expanded_key.h"
#include "guard.h"
#include "settings.h"
#include "test.h"
#include "invocation.h"

enum buffer {
	STATE,
	KEY,
	EXPANDED,
	IV,
	AD,
	SRC,
	DST,
	SRC_PIECE,
	DST_PIECE,
	BUFFERS
};

static struct arena arenas[BUFFERS];
static struct invocation latest;
static const char *latest_origin;

enum weft_tier random_tier(enum weft_family family)
{
	static unsigned long tiers[WEFT_NR_FAMILIES];
	enum weft_tier tier;

	/* CPUID is slow in a virtual machine. */
	if (!tiers[family])
		tiers[family] = harness_tiers(family);
	do
		tier = random_below(WEFT_NR_TIERS);
	while (!(tiers[family] >> tier & 1));
	return tier;
}

struct plan random_layout(void)
{
	struct plan plan = { .placement = random_below(PLACEMENTS) };

	plan.src_misalignment = random_below(MAX_MISALIGNMENT);
	plan.dst_misalignment = random_below(MAX_MISALIGNMENT);
	plan.in_place = random_below(2);
	return plan;
}

struct plan random_stream(size_t len)
{
	struct plan plan = random_layout();

	plan.stream = true;
	plan.max_piece = 2 + (len >> random_below(6));
	plan.first_piece = random_below(plan.max_piece);
	plan.piece_seed = random_u64();
	return plan;
}

/* @content is NULL for an output. */
static noinline u8 *place(enum buffer buffer, const u8 *content, size_t len)
{
	const struct plan *plan = &latest.plan;
	size_t misalignment = plan->src_misalignment;
	u8 *bytes;

	if (buffer == DST || buffer == DST_PIECE)
		misalignment = plan->dst_misalignment;
	else if (buffer == STATE)
		misalignment &= -latest.request.adapter->state_alignment;
	else if (buffer == EXPANDED)
		misalignment &= -latest.request.adapter->expanded_key_alignment;
	misalignment &= -(latest.request.adapter->alignment ?: 1);

	bytes = arena_place(&arenas[buffer], len, plan->placement,
			    misalignment);
	if (content)
		memcpy(bytes, content, len);
	return bytes;
}

static const u8 *input_of(const struct sample *sample, enum direction direction)
{
	return direction == FORWARD ? sample->plaintext : sample->ciphertext;
}

static const u8 *output_of(const struct sample *sample,
			   enum direction direction)
{
	return direction == FORWARD ? sample->ciphertext : sample->plaintext;
}

/*
 * An AEAD's tag follows its ciphertext. In place, the one buffer has room for
 * it.
 */
static void place_message(struct request *request, const struct sample *sample)
{
	const struct adapter *adapter = request->adapter;
	size_t len = sample->len, sealed_len = len + sample->tag_len;
	bool forward = request->direction == FORWARD;
	u8 *src;

	if (!transforms_text(&adapter->alg)) {
		request->dst = src = place(SRC, NULL, len);
		request->tag = place(DST, NULL, sample->tag_len);
	} else if (latest.plan.in_place) {
		request->dst = src = place(SRC, NULL, sealed_len);
		request->tag = src + len;
	} else {
		src = place(SRC, NULL, forward ? len : sealed_len);
		request->dst = place(DST, NULL, forward ? sealed_len : len);
		request->tag = (forward ? request->dst : src) + len;
	}
	memcpy(src, input_of(sample, request->direction), len);
	if (!forward)
		memcpy(request->tag, sample->tag, sample->tag_len);
	request->src = src;
	request->len = len;
	request->tag_len = sample->tag_len;
}

static void place_key(struct request *request, const struct sample *sample)
{
	const struct adapter *adapter = request->adapter;
	const struct plan *plan = &latest.plan;

	request->key = place(KEY, sample->key, sample->key_len);
	request->key_len = sample->key_len;
	if (!adapter->expand_key)
		return;
	latest.expanded_key = expanded_key(
		adapter, plan->foreign_key ? plan->key_tier : request->tier,
		sample);
	request->expanded_key =
		place(EXPANDED, plan->key_setup ? NULL : latest.expanded_key,
		      adapter->expanded_key_size);
}

struct invocation *invocation_prepare(const struct subject *subject,
				      const struct sample *sample,
				      enum direction direction,
				      const struct plan *plan)
{
	const struct adapter *adapter = subject->adapter;
	struct request *request = &latest.request;

	latest = (struct invocation){ .sample = sample, .plan = *plan };
	latest.plan.in_place &= transforms_text(&adapter->alg);
	latest.plan.stream &= !!adapter->start;
	latest.tiers = 1UL << subject->tier;
	latest_origin = sample->origin;
	for (enum buffer buffer = 0; buffer < BUFFERS; buffer++)
		arenas[buffer].buffer = NULL;

	request->adapter = adapter;
	request->tier = subject->tier;
	request->direction = direction;
	if (latest.plan.stream)
		request->state = place(STATE, NULL, adapter->state_size);
	request->iv = place(IV, sample->iv, sample->iv_len);
	request->iv_len = sample->iv_len;
	request->ad = place(AD, sample->ad, sample->ad_len);
	request->ad_len = sample->ad_len;
	place_message(request, sample);
	place_key(request, sample);

	guard_reset(plan->refusals);
	return &latest;
}

static __always_inline void update_ad(const struct invocation *invocation,
				      size_t offset, size_t len)
{
	const struct request *request = &invocation->request;
	const u8 *ad = request->ad + offset;

	if (invocation->plan.isolate_pieces)
		ad = place(SRC_PIECE, ad, len);
	request->adapter->update_ad(request, ad, len);
}

static __always_inline void update(const struct invocation *invocation,
				   size_t offset, size_t len)
{
	const struct request *request = &invocation->request;
	u8 *src, *dst;

	if (!invocation->plan.isolate_pieces) {
		request->adapter->update(request, request->dst + offset,
					 request->src + offset, len);
		return;
	}
	src = place(SRC_PIECE, request->src + offset, len);
	dst = request->dst == request->src ? src : place(DST_PIECE, NULL, len);
	request->adapter->update(request, dst, src, len);
	memcpy(request->dst + offset, dst, len);
	assert_true(arena_margins_intact(
		&arenas[dst == src ? SRC_PIECE : DST_PIECE]));
}

static __always_inline void
in_pieces(struct invocation *invocation, size_t len,
	  void (*feed)(const struct invocation *invocation, size_t offset,
		       size_t len))
{
	const struct plan *plan = &invocation->plan;
	const struct adapter *adapter = invocation->request.adapter;
	size_t unit = adapter->piece_unit ?: 1;
	size_t last_cut = round_down(len, unit);
	size_t piece = plan->first_piece, done = 0;
	u64 sequence = plan->piece_seed;

	if (adapter->steals && last_cut < len)
		last_cut -= unit;
	else if (adapter->swaps && len > unit)
		last_cut -= 2 * unit;
	do {
		piece = round_up(piece, unit);
		if (done + piece > last_cut)
			piece = len - done;
		feed(invocation, done, piece);
		done += piece;
		if (plan->changes_tier) {
			invocation->request.tier = random_tier(adapter->family);
			invocation->tiers |= 1UL << invocation->request.tier;
		}
		piece = plan->max_piece ?
				random_step(&sequence) % (plan->max_piece + 1) :
				len;
	} while (done < len);
}

/*
 * A finish wipes the stack below its caller, so a stream's calls all come from
 * one frame. Not inlined, so that this frame is not charged to a single call.
 */
static noinline void perform_stream(struct invocation *invocation)
{
	const struct request *request = &invocation->request;
	const struct adapter *adapter = request->adapter;

	adapter->start(request);
	if (is_aead(adapter))
		in_pieces(invocation, request->ad_len, update_ad);
	in_pieces(invocation, request->len, update);
	if (!invocation->plan.unfinished)
		invocation->result = adapter->finish(request);
}

void invocation_perform(struct invocation *invocation)
{
	const struct request *request = &invocation->request;

	if (invocation->plan.key_setup)
		request->adapter->expand_key(request);
	else if (invocation->plan.stream)
		perform_stream(invocation);
	else
		invocation->result = request->adapter->one_shot(request);
}

void invocation_finish(struct invocation *invocation)
{
	invocation->result =
		invocation->request.adapter->finish(&invocation->request);
}

static bool key_is_right(const struct invocation *invocation)
{
	const struct request *request = &invocation->request;

	return !request->expanded_key ||
	       !memcmp(request->expanded_key, invocation->expanded_key,
		       request->adapter->expanded_key_size);
}

static bool iv_is_right(const struct invocation *invocation)
{
	const struct adapter *adapter = invocation->request.adapter;
	u8 iv[MAX_IV_SIZE];

	memcpy(iv, invocation->sample->iv, sizeof(iv));
	if (adapter->advance_iv && !invocation->plan.key_setup)
		adapter->advance_iv(iv, invocation->sample);
	return !memcmp(invocation->request.iv, iv, invocation->sample->iv_len);
}

static const char *forgery_fault(const struct invocation *invocation)
{
	const struct request *request = &invocation->request;
	bool untouched;

	if (!request->adapter->encrypts_then_macs)
		return all_bytes_are(request->dst, request->len, 0) ?
			       NULL :
			       "the payload of an altered message is not zeroed";

	if (invocation->plan.in_place)
		untouched = !memcmp(request->dst,
				    invocation->sample->ciphertext,
				    request->len);
	else
		untouched = all_bytes_are(request->dst, request->len, PAINT);
	return untouched ? NULL :
			   "the payload of an altered message is written";
}

static const char *output_fault(const struct invocation *invocation)
{
	const struct request *request = &invocation->request;
	const struct sample *sample = invocation->sample;

	if (invocation->plan.key_setup)
		return key_is_right(invocation) ? NULL :
						  "the expanded keys differ";
	if (invocation->result != (sample->altered ? -EBADMSG : 0))
		return "wrong return value";
	if (memcmp(request->tag, sample->tag, sample->tag_len))
		return "wrong tag";
	if (!transforms_text(&request->adapter->alg))
		return NULL;
	/*
	 * A stream has handed its output over by the time that it sees the tag.
	 */
	if (sample->altered)
		return invocation->plan.stream ? NULL :
						 forgery_fault(invocation);
	if (memcmp(request->dst, output_of(sample, request->direction),
		   request->len))
		return "wrong output";
	return NULL;
}

static const char *memory_fault(const struct invocation *invocation)
{
	const struct request *request = &invocation->request;
	const struct sample *sample = invocation->sample;

	if (memcmp(request->key, sample->key, sample->key_len) ||
	    !key_is_right(invocation) ||
	    memcmp(request->ad, sample->ad, sample->ad_len) ||
	    (!invocation->plan.in_place &&
	     memcmp(request->src, input_of(sample, request->direction),
		    sample->len)))
		return "an input was overwritten";
	if (!iv_is_right(invocation))
		return "the IV is left wrong";
	for (enum buffer buffer = 0; buffer < BUFFERS; buffer++)
		if (arenas[buffer].buffer &&
		    !arena_margins_intact(&arenas[buffer]))
			return "a write outside a buffer";
	return NULL;
}

const char *invocation_fault(const struct invocation *invocation)
{
	return output_fault(invocation)		?:
		       memory_fault(invocation) ?:
						  guard_fault(invocation->tiers);
}

void invocation_verify(const struct invocation *invocation)
{
	const char *fault = invocation_fault(invocation);

	if (fault)
		fail_msg("%s", fault);
}

void invocation_forget(void)
{
	latest_origin = NULL;
}

void invocation_describe(void)
{
	static const char *const placements[] = { "before a guard page",
						  "after a guard page",
						  "misaligned" };
	const struct request *request = &latest.request;
	const struct plan *plan = &latest.plan;

	if (!latest_origin)
		return;
	print_error(
		"last invocation: %s; %s; %zu bytes, %zu of associated data; %s; %s",
		latest_origin,
		request->direction == FORWARD ? "forward" : "inverse",
		request->len, request->ad_len,
		plan->in_place ? "in place" : "out of place",
		placements[plan->placement]);
	if (plan->placement == MISALIGNED)
		print_error(" by %u and %u", plan->src_misalignment,
			    plan->dst_misalignment);
	print_error("; key of %zu bytes, IV of %zu, tag of %zu",
		    request->key_len, request->iv_len, request->tag_len);
	if (plan->key_setup)
		print_error("; key set-up alone");
	if (plan->foreign_key)
		print_error("; key expanded by %s",
			    weft_tier_name(plan->key_tier));
	if (plan->stream)
		print_error("; stream of %zu bytes, then pieces up to %zu",
			    plan->first_piece, plan->max_piece ?: request->len);
	if (plan->changes_tier)
		print_error("; in the tiers %#lx", latest.tiers);
	if (plan->unfinished)
		print_error("; examined before the finish");
	print_error("; SIMD refusals %#llx; returned %d\n",
		    (unsigned long long)plan->refusals, latest.result);
}

void check(const struct subject *subject, const struct sample *sample,
	   const struct plan *plan)
{
	enum direction direction;

	for_each_direction(direction, subject->adapter) {
		struct invocation *invocation;

		if (sample->altered && direction == FORWARD)
			continue;
		invocation =
			invocation_prepare(subject, sample, direction, plan);
		invocation_perform(invocation);
		invocation_verify(invocation);
	}
}

void check_every_way(const struct subject *subject, struct sample *sample)
{
	struct plan plan = random_layout();

	check(subject, sample, &plan);
	plan = random_stream(sample->len);
	check(subject, sample, &plan);
	if (weft_tier_is_simd(subject->tier)) {
		plan.refusals = REFUSE_IN_TURN << random_below(2);
		check(subject, sample, &plan);
	}
	free(sample);
}

static void check_oracle(const struct subject *subject,
			 const struct sample *sample)
{
	struct sample *by_oracle = sample_copy(sample);

	memset(by_oracle->ciphertext, 0, sample->len);
	memset(by_oracle->tag, 0, sizeof(by_oracle->tag));
	subject->adapter->oracle(subject->adapter, by_oracle);
	if (memcmp(by_oracle->ciphertext, sample->ciphertext, sample->len) ||
	    memcmp(by_oracle->tag, sample->tag, sample->tag_len))
		fail_msg("the oracle disagrees with %s", sample->origin);
	free(by_oracle);
}

void check_published(const struct subject *subject, struct sample *sample)
{
	if (settings.effort == EFFORT_SHORT) {
		struct plan plan = random_layout();

		check(subject, sample, &plan);
		free(sample);
		return;
	}
	if (!sample->altered)
		check_oracle(subject, sample);
	check_every_way(subject, sample);
}
