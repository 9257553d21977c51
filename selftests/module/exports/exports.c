// SPDX-License-Identifier: GPL-2.0 OR MIT
#include <crypto/scatterwalk.h>
#include <linux/string.h>
#include <linux/sysfs.h>

#include "catalogue/catalogue.h"
#include "exports.h"

static const char *const form_names[] = {
	[FLAT] = "-flat",
	[SG] = "-sg",
	[AGILE_FLAT] = "-agile_flat",
	[AGILE_SG] = "-agile_sg",
};

static int open_row(struct subject *subject, const struct export_row *row)
{
	const struct algorithm *alg = algorithm_named(row->algorithm);
	int err = alg ? subject_open(subject, alg, row->call) : -ENOENT;

	subject->flat = row->form == FLAT || row->form == AGILE_FLAT;
	subject->usual_sizes_only = row->form >= AGILE_FLAT;
	subject->keeps_iv = row->keeps_iv;
	subject->variant = row->variant;
	return err;
}

int subject_open_export(struct subject *subject, const char *name)
{
	for_each_row(row, export_row)
		if (strstarts(name, row->algorithm) &&
		    !strcmp(name + strlen(row->algorithm),
			    form_names[row->form]))
			return open_row(subject, row);
	return -ENOENT;
}

int list_exports(char *buffer, bool composites)
{
	int len = 0;

	for_each_row(row, export_row)
		if (row->is_composite == composites)
			len += sysfs_emit_at(buffer, len, "%s%s\n",
					     row->algorithm,
					     form_names[row->form]);
	return len;
}

static bool has_row(const struct algorithm *alg)
{
	for_each_row(row, export_row)
		if (!strcmp(row->algorithm, alg->name))
			return true;
	return false;
}

/* A driver is a subject by its name, and hash_answers.c has every hash. */
int check_catalogue_is_covered(void)
{
	for_each_algorithm(alg) {
		if (alg->kernel_name || alg->block_size || has_row(alg))
			continue;
		pr_err("%s has neither a driver nor a row in exports/\n",
		       alg->name);
		return -EINVAL;
	}
	return 0;
}

/* sg_copy_to_buffer() loses its place after an empty segment at offset 4096. */
void gather(u8 *buffer, struct scatterlist *sg, size_t len)
{
	for (size_t done = 0; done < len; done += sg->length, sg = sg_next(sg))
		memcpy(buffer + done, sg_virt(sg),
		       min_t(size_t, sg->length, len - done));
}

void split_aead_request(struct aead_parts *parts, struct subject *subject,
			const struct test_request *req)
{
	u8 *assoc = room_place(&subject->rooms[ASSOC], req->assoc_len, 1);

	gather(assoc, req->src, req->assoc_len);
	parts->assoc = assoc;
	parts->src =
		scatterwalk_ffwd(parts->heads[0], req->src, req->assoc_len);
	parts->dst = parts->src;
	if (req->dst != req->src)
		parts->dst = scatterwalk_ffwd(parts->heads[1], req->dst,
					      req->assoc_len);
}

const u8 *nonce_of(struct subject *subject, const struct test_request *req,
		   size_t *len)
{
	*len = subject->alg->iv_size;
	if (!subject->alg->nonce_sizes)
		return req->iv;
	*len = ccm_complement(req->iv[0]);
	return memcpy(room_place(&subject->rooms[OTHER_STATE], *len, 1),
		      req->iv + 1, *len);
}
