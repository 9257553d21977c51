// SPDX-License-Identifier: GPL-2.0 OR MIT
/* Prints the catalogue for lib/algorithms.sh, an algorithm to a line. */

#include <stdio.h>

#include "../catalogue/catalogue.h"

/* As in /proc/crypto. */
static const char *const driver_types[] = {
	[TYPE_CIPHER] = "cipher", [TYPE_SKCIPHER] = "skcipher",
	[TYPE_AEAD] = "aead",	  [TYPE_HASH] = "shash",
	[TYPE_KPP] = "kpp",	  [TYPE_SIGNATURE] = "sig",
};

int main(void)
{
	for_each_algorithm(alg) {
		printf("%s %s", alg->name, alg->family);
		if (alg->kernel_name)
			printf(" %d %s %s %s", alg->is_variant,
			       driver_types[alg->type], alg->kernel_name,
			       alg->template ?: "");
		putchar('\n');
	}
	return 0;
}
