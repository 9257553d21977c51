// SPDX-License-Identifier: GPL-2.0 OR MIT
/* The standards' examples of the hashes, of HMAC and of HKDF. */
#include "hash_family.h"

#define TWICE(x) x x
#define TIMES_5(x) TWICE(TWICE(x)) x
#define TIMES_10(x) TIMES_5(TWICE(x))
#define TIMES_20(x) TIMES_10(TWICE(x))
#define TIMES_50(x) TIMES_10(TIMES_5(x))
#define TIMES_131(x) TWICE(TIMES_50(x)) TIMES_20(x) TIMES_10(x) x

#define ABC(source) .origin = source, .text = "abc"
#define EMPTY(source) .origin = source

/* Case 5 is of truncation, which is the caller's. */
#define RFC_4231_1 \
	.origin = "RFC 4231, 4.2", .key = TIMES_20("0b"), .text = "Hi There"
#define JEFE(source)                         \
	.origin = source, .key = "4a656665", \
	.text = "what do ya want for nothing?"
#define RFC_4231_2 JEFE("RFC 4231, 4.3")
#define RFC_4231_3                                        \
	.origin = "RFC 4231, 4.4", .key = TIMES_20("aa"), \
	.plaintext = TIMES_50("dd")
#define RFC_4231_4                                                   \
	.origin = "RFC 4231, 4.5",                                   \
	.key = "0102030405060708090a0b0c0d0e0f10111213141516171819", \
	.plaintext = TIMES_50("cd")
#define RFC_4231_6                                         \
	.origin = "RFC 4231, 4.7", .key = TIMES_131("aa"), \
	.text = "Test Using Larger Than Block-Size Key - Hash Key First"
#define RFC_4231_7                                                         \
	.origin = "RFC 4231, 4.8", .key = TIMES_131("aa"),                 \
	.text = "This is a test using a larger than block-size key and a " \
		"larger than block-size data. The key needs to be hashed " \
		"before being used by the HMAC algorithm."

/* The sixteen bytes whose first digit is @d. */
#define ROW(d)                                                              \
	d "0" d "1" d "2" d "3" d "4" d "5" d "6" d "7" d "8" d "9" d "a" d \
	  "b" d "c" d "d" d "e" d "f"
#define ROWS(a, b, c, d, e) ROW(a) ROW(b) ROW(c) ROW(d) ROW(e)

#define SHORT_SALT "000102030405060708090a0b0c"
#define LONG_SALT ROWS("6", "7", "8", "9", "a")
#define SHORT_IKM TIMES_20("0b") "0b0b"
#define LONG_IKM ROWS("0", "1", "2", "3", "4")
#define SHORT_INFO "f0f1f2f3f4f5f6f7f8f9"
#define LONG_INFO ROWS("b", "c", "d", "e", "f")

/* RFC 5869's cases are in two halves: HMAC extracts this, HKDF expands it. */
#define PRK_1 "077709362c2e32df0ddc3f0dc47bba6390b6c73bb50f9c3122ec844ad7c2b3e5"
#define PRK_2 "06a6b88c5853361a06104c9ceb35b45cef760014904671014a193f40c15fc244"
#define PRK_3 "19ef24a32c717b167f33a91d6f648bdf96596776afdb6377ac434c1c293ccb04"
#define PRK_4 "9b6c18c432a7bf8f0e71c8eb88f4b30baa2ba243"
#define PRK_5 "8adae09a2a307059478d309b26c4115a224cfaf6"
#define PRK_6 "da8c8a73c7fa77288ec6f5e7c297786aa0d32d01"
#define PRK_7 "2adccada18779e7c2077ad2eb19d3f3e731385dd"

static const struct known_answer sha224_examples[] = {
	{ ABC("NIST's example"),
	  .tag = "23097d223405d8228642a477bda255b32aadbce4bda0b3f7e36c9da7" },
	{}
};

static const struct known_answer sha256_examples[] = {
	{ ABC("NIST's example"), .tag = "ba7816bf8f01cfea414140de5dae2223"
					"b00361a396177a9cb410ff61f20015ad" },
	{}
};

static const struct known_answer sha384_examples[] = {
	{ ABC("NIST's example"),
	  .tag = "cb00753f45a35e8bb5a03d699ac65007272c32ab0eded163"
		 "1a8b605a43ff5bed8086072ba1e7cc2358baeca134c825a7" },
	{}
};

static const struct known_answer sha512_examples[] = {
	{ ABC("NIST's example"), .tag = "ddaf35a193617abacc417349ae204131"
					"12e6fa4e89a97ea20a9eeee64b55d39a"
					"2192992a274fc1a836ba3c23a3feebbd"
					"454d4423643ce80e2a9ac94fa54ca49f" },
	{}
};

static const struct known_answer sha1_examples[] = {
	{ ABC("NIST's example"),
	  .tag = "a9993e364706816aba3e25717850c26c9cd0d89d" },
	{}
};

static const struct known_answer md5_examples[] = {
	{ ABC("RFC 1321, A.5"), .tag = "900150983cd24fb0d6963f7d28e17f72" }, {}
};

static const struct known_answer sha3_224_examples[] = {
	{ EMPTY("NIST's example"),
	  .tag = "6b4e03423667dbb73b6e15454f0eb1abd4597f9a1b078e3f5b5a6bc7" },
	{}
};

static const struct known_answer sha3_256_examples[] = {
	{ EMPTY("NIST's example"), .tag = "a7ffc6f8bf1ed76651c14756a061d662"
					  "f580ff4de43b49fa82d80a4b80f8434a" },
	{}
};

static const struct known_answer sha3_384_examples[] = {
	{ EMPTY("NIST's example"),
	  .tag = "0c63a75b845e4f7d01107d852e4c2485c51a50aaaa94fc61"
		 "995e71bbee983a2ac3713831264adb47fb6bd1e058d5f004" },
	{}
};

static const struct known_answer sha3_512_examples[] = {
	{ EMPTY("NIST's example"), .tag = "a69f73cca23a9ac5c8b567dc185a756e"
					  "97c982164fe25859e0d1dcc1475c80a6"
					  "15b2123af1f5f94c11e3e9402c3ac558"
					  "f500199d95b6d3e301758586281dcd26" },
	{}
};

static const struct known_answer shake128_examples[] = {
	{ EMPTY("NIST's example"), .tag = "7f9c2ba4e88f827d616045507605853e"
					  "d73b8093f6efbc88eb1a6eacfa66ef26" },
	{}
};

static const struct known_answer shake256_examples[] = {
	{ EMPTY("NIST's example"), .tag = "46b9dd2b0ba88d13233b3feb743eeb24"
					  "3fcd52ea62b81b82b50c27646ed5762f" },
	{}
};

static const struct known_answer blake2b_examples[] = {
	{ ABC("RFC 7693, A"), .tag = "ba80a53f981c4d0d6a2797b69f12f6e9"
				     "4c212f14685ac4b74b12bb6fdbffa2d1"
				     "7d87c5392aab792dc252d5de4533cc95"
				     "18d38aa8dbf1925ab92386edd4009923" },
	{}
};

static const struct known_answer blake2s_examples[] = {
	{ ABC("RFC 7693, B"), .tag = "508c5e8c327c14e2e1a72ba34eeb452f"
				     "37458b209ed63a294d999b4c86675982" },
	{}
};

static const struct known_answer blake2s_keyed_examples[] = {
	{ EMPTY("BLAKE2's first known answer"), .key = ROW("0") ROW("1"),
	  .tag = "48a8997da407876b3d79c0d92325ad3b"
		 "89cbb754d86ab71aee047ad345fd2c49" },
	{}
};

static const struct known_answer blake2b_keyed_examples[] = {
	{ EMPTY("BLAKE2's first known answer"),
	  .key = ROW("0") ROW("1") ROW("2") ROW("3"),
	  .tag = "10ebb67700b1868efb4417987acf4690"
		 "ae9d972fb7a590c2f02871799aaa4786"
		 "b5e996e8f0f4eb981fc214b005f42d2f"
		 "f4233499391653df7aefcbc13fc51568" },
	{}
};

static const struct known_answer hmac_sha224_examples[] = {
	{ RFC_4231_1,
	  .tag = "896fb1128abbdf196832107cd49df33f47b4b1169912ba4f53684b22" },
	{ RFC_4231_2,
	  .tag = "a30e01098bc6dbbf45690f3a7e9e6d0f8bbea2a39e6148008fd05e44" },
	{ RFC_4231_3,
	  .tag = "7fb3cb3588c6c1f6ffa9694d7d6ad2649365b0c1f65d69d1ec8333ea" },
	{ RFC_4231_4,
	  .tag = "6c11506874013cac6a2abc1bb382627cec6a90d86efc012de7afec5a" },
	{ RFC_4231_6,
	  .tag = "95e9a0db962095adaebe9b2d6f0dbce2d499f112f2d2b7273fa6870e" },
	{ RFC_4231_7,
	  .tag = "3a854166ac5d9f023f54d517d0b39dbd946770db9c2b95c9f6f565d1" },
	{}
};

static const struct known_answer hmac_sha256_examples[] = {
	{ RFC_4231_1, .tag = "b0344c61d8db38535ca8afceaf0bf12b"
			     "881dc200c9833da726e9376c2e32cff7" },
	{ RFC_4231_2, .tag = "5bdcc146bf60754e6a042426089575c7"
			     "5a003f089d2739839dec58b964ec3843" },
	{ RFC_4231_3, .tag = "773ea91e36800e46854db8ebd09181a7"
			     "2959098b3ef8c122d9635514ced565fe" },
	{ RFC_4231_4, .tag = "82558a389a443c0ea4cc819899f2083a"
			     "85f0faa3e578f8077a2e3ff46729665b" },
	{ RFC_4231_6, .tag = "60e431591ee0b67f0d8a26aacbf5b77f"
			     "8e0bc6213728c5140546040f0ee37f54" },
	{ RFC_4231_7, .tag = "9b09ffa71b942fcb27635fbcd5b0e944"
			     "bfdc63644f0713938a7f51535c3a35e2" },
	{ .origin = "RFC 5869, A.1",
	  .key = SHORT_SALT,
	  .plaintext = SHORT_IKM,
	  .tag = PRK_1 },
	{ .origin = "RFC 5869, A.2",
	  .key = LONG_SALT,
	  .plaintext = LONG_IKM,
	  .tag = PRK_2 },
	{ .origin = "RFC 5869, A.3",
	  .key = "",
	  .plaintext = SHORT_IKM,
	  .tag = PRK_3 },
	{}
};

static const struct known_answer hmac_sha384_examples[] = {
	{ RFC_4231_1,
	  .tag = "afd03944d84895626b0825f4ab46907f15f9dadbe4101ec6"
		 "82aa034c7cebc59cfaea9ea9076ede7f4af152e8b2fa9cb6" },
	{ RFC_4231_2,
	  .tag = "af45d2e376484031617f78d2b58a6b1b9c7ef464f5a01b47"
		 "e42ec3736322445e8e2240ca5e69e2c78b3239ecfab21649" },
	{ RFC_4231_3,
	  .tag = "88062608d3e6ad8a0aa2ace014c8a86f0aa635d947ac9feb"
		 "e83ef4e55966144b2a5ab39dc13814b94e3ab6e101a34f27" },
	{ RFC_4231_4,
	  .tag = "3e8a69b7783c25851933ab6290af6ca77a9981480850009c"
		 "c5577c6e1f573b4e6801dd23c4a7d679ccf8a386c674cffb" },
	{ RFC_4231_6,
	  .tag = "4ece084485813e9088d2c63a041bc5b44f9ef1012a2b588f"
		 "3cd11f05033ac4c60c2ef6ab4030fe8296248df163f44952" },
	{ RFC_4231_7,
	  .tag = "6617178e941f020d351e2f254e8fd32c602420feb0b8fb9a"
		 "dccebb82461e99c5a678cc31e799176d3860e6110c46523e" },
	{}
};

static const struct known_answer hmac_sha512_examples[] = {
	{ RFC_4231_1, .tag = "87aa7cdea5ef619d4ff0b4241a1d6cb0"
			     "2379f4e2ce4ec2787ad0b30545e17cde"
			     "daa833b7d6b8a702038b274eaea3f4e4"
			     "be9d914eeb61f1702e696c203a126854" },
	{ RFC_4231_2, .tag = "164b7a7bfcf819e2e395fbe73b56e0a3"
			     "87bd64222e831fd610270cd7ea250554"
			     "9758bf75c05a994a6d034f65f8f0e6fd"
			     "caeab1a34d4a6b4b636e070a38bce737" },
	{ RFC_4231_3, .tag = "fa73b0089d56a284efb0f0756c890be9"
			     "b1b5dbdd8ee81a3655f83e33b2279d39"
			     "bf3e848279a722c806b485a47e67c807"
			     "b946a337bee8942674278859e13292fb" },
	{ RFC_4231_4, .tag = "b0ba465637458c6990e5a8c5f61d4af7"
			     "e576d97ff94b872de76f8050361ee3db"
			     "a91ca5c11aa25eb4d679275cc5788063"
			     "a5f19741120c4f2de2adebeb10a298dd" },
	{ RFC_4231_6, .tag = "80b24263c7c1a3ebb71493c1dd7be8b4"
			     "9b46d1f41b4aeec1121b013783f8f352"
			     "6b56d037e05f2598bd0fd2215d6a1e52"
			     "95e64f73f63f0aec8b915a985d786598" },
	{ RFC_4231_7, .tag = "e37b6a775dc87dbaa4dfa9f96e5e3ffd"
			     "debd71f8867289865df5a32d20cdc944"
			     "b6022cac3c4982b10d5eeb55c3e4de15"
			     "134676fb6de0446065c97440fa8c6a58" },
	{}
};

static const struct known_answer hmac_md5_examples[] = {
	{ JEFE("RFC 2202, case 2"), .tag = "750c783e6ab0b503eaa86e310a5db738" },
	{}
};

static const struct known_answer hmac_sha1_examples[] = {
	{ JEFE("RFC 2202, case 2"),
	  .tag = "effcdf6ae5eb2fa2d27416d5f184df9c259a7c79" },
	{ .origin = "RFC 5869, A.4",
	  .key = SHORT_SALT,
	  .plaintext = TIMES_10("0b") "0b",
	  .tag = PRK_4 },
	{ .origin = "RFC 5869, A.5",
	  .key = LONG_SALT,
	  .plaintext = LONG_IKM,
	  .tag = PRK_5 },
	{ .origin = "RFC 5869, A.6",
	  .key = "",
	  .plaintext = SHORT_IKM,
	  .tag = PRK_6 },
	{ .origin = "RFC 5869, A.7",
	  .key = "",
	  .plaintext = TIMES_20("0c") "0c0c",
	  .tag = PRK_7 },
	{}
};

static const struct known_answer hkdf_sha256_examples[] = {
	{ .origin = "RFC 5869, A.1",
	  .key = PRK_1,
	  .plaintext = SHORT_INFO,
	  .tag = "3cb25f25faacd57a90434f64d0362f2a2d2d0a90cf1a5a4c"
		 "5db02d56ecc4c5bf34007208d5b887185865" },
	{ .origin = "RFC 5869, A.2",
	  .key = PRK_2,
	  .plaintext = LONG_INFO,
	  .tag = "b11e398dc80327a1c8e7f78c596a49344f012eda2d4efad8"
		 "a050cc4c19afa97c59045a99cac7827271cb41c65e590e09"
		 "da3275600c2f09b8367793a9aca3db71cc30c58179ec3e87"
		 "c14c01d5c1f3434f1d87" },
	{ .origin = "RFC 5869, A.3",
	  .key = PRK_3,
	  .plaintext = "",
	  .tag = "8da4e775a563c18f715f802a063c5a31b8a11f5c5ee1879e"
		 "c3454e5f3c738d2d9d201395faa4b61a96c8" },
	{}
};

static const struct known_answer hkdf_sha1_examples[] = {
	{ .origin = "RFC 5869, A.4",
	  .key = PRK_4,
	  .plaintext = SHORT_INFO,
	  .tag = "085a01ea1b10f36933068b56efa5ad81a4f14b822f5b0915"
		 "68a9cdd4f155fda2c22e422478d305f3f896" },
	{ .origin = "RFC 5869, A.5",
	  .key = PRK_5,
	  .plaintext = LONG_INFO,
	  .tag = "0bd770a74d1160f7c9f12cd5912a06ebff6adcae899d9219"
		 "1fe4305673ba2ffe8fa3f1a4e5ad79f3f334b3b202b2173c"
		 "486ea37ce3d397ed034c7f9dfeb15c5e927336d0441f4c43"
		 "00e2cff0d0900b52d3b4" },
	{ .origin = "RFC 5869, A.6",
	  .key = PRK_6,
	  .plaintext = "",
	  .tag = "0ac1af7002b3d761d1e55298da9d0506b9ae52057220a306"
		 "e07b6b87e8df21d0ea00033de03984d34918" },
	{ .origin = "RFC 5869, A.7",
	  .key = PRK_7,
	  .plaintext = "",
	  .tag = "2c91117204d745f3500d636a62f64f0ab3bae548aa53d423"
		 "b0d1f27ebba6f5e5673a081d70cce7acfc48" },
	{}
};

const struct known_answer *hash_examples(const char *name)
{
	static const struct {
		const char *name;
		const struct known_answer *examples;
	} lists[] = {
		{ "sha224", sha224_examples },
		{ "sha256", sha256_examples },
		{ "sha384", sha384_examples },
		{ "sha512", sha512_examples },
		{ "sha1", sha1_examples },
		{ "md5", md5_examples },
		{ "sha3-224", sha3_224_examples },
		{ "sha3-256", sha3_256_examples },
		{ "sha3-384", sha3_384_examples },
		{ "sha3-512", sha3_512_examples },
		{ "shake128", shake128_examples },
		{ "shake256", shake256_examples },
		{ "blake2b", blake2b_examples },
		{ "blake2s", blake2s_examples },
		{ "blake2s-keyed", blake2s_keyed_examples },
		{ "blake2b-keyed", blake2b_keyed_examples },
		{ "hmac-sha224", hmac_sha224_examples },
		{ "hmac-sha256", hmac_sha256_examples },
		{ "hmac-sha384", hmac_sha384_examples },
		{ "hmac-sha512", hmac_sha512_examples },
		{ "hmac-md5", hmac_md5_examples },
		{ "hmac-sha1", hmac_sha1_examples },
		{ "hkdf-sha256", hkdf_sha256_examples },
		{ "hkdf-sha1", hkdf_sha1_examples },
	};

	for (size_t i = 0; i < ARRAY_SIZE(lists); i++)
		if (!strcmp(lists[i].name, name))
			return lists[i].examples;
	return NULL;
}
