// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Weft, through the one-shot mode functions that its drivers call. */
#include <err.h>

#include "chachapoly/chachapoly.h"
#include "contender.h"
#include "harness.h"

const char *tier_name(int tier)
{
	return tier < WEFT_NR_TIERS ? weft_tier_name(tier) : NULL;
}

bool tier_runs_here(int tier)
{
	return harness_tier_runs(tier);
}

int tier_named(const char *name)
{
	enum weft_tier tier = harness_tier_by_name(name);

	if (tier == WEFT_NR_TIERS)
		errx(2, "there is no tier '%s'; see --help", name);
	return tier;
}

static bool chacha20(const struct job *job)
{
	weft_chacha_crypt(job->tier, WEFT_CHACHA20, job->key, job->iv,
			  job->text, job->text, job->len);
	return true;
}

static bool xchacha12(const struct job *job)
{
	weft_chacha_crypt(job->tier, WEFT_XCHACHA12, job->key, job->iv,
			  job->text, job->text, job->len);
	return true;
}

static bool poly1305(const struct job *job)
{
	weft_poly1305_mac(job->tier, job->key, job_tag_out(job), job->text,
			  job->len);
	return true;
}

static struct weft_chachapoly_params chachapoly_params(const struct job *job)
{
	return (struct weft_chachapoly_params){
		.tier = job->tier,
		.variant = WEFT_CHACHA20POLY1305,
		.key = job->key,
		.nonce = job_nonce(job),
		.ad_len = AD_SIZE,
		.len = job->len,
	};
}

static bool chacha20poly1305_seal(const struct job *job)
{
	struct weft_chachapoly_params params = chachapoly_params(job);

	weft_chachapoly_seal(&params, job->text, job->text, job->ad);
	return true;
}

static bool chacha20poly1305_open(const struct job *job)
{
	struct weft_chachapoly_params params = chachapoly_params(job);

	job_append_tag(job);
	return !weft_chachapoly_open(&params, job->text, job->text, job->ad);
}

static const struct entry_point entry_points[] = {
	{ CASE_CHACHA20, chacha20 },
	{ CASE_XCHACHA12, xchacha12 },
	{ CASE_POLY1305, poly1305 },
	{ CASE_CHACHA20POLY1305_SEAL, chacha20poly1305_seal },
	{ CASE_CHACHA20POLY1305_OPEN, chacha20poly1305_open },
	{}
};

const struct contender weft = {
	.name = "Weft",
	.entry_points = entry_points,
};
