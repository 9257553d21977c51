// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * A mock of a network card with receive offload for TLS. It returns each IPv4
 * packet with its addresses swapped, so that both ends of a connection can be in
 * one guest. It has no cipher: the sender marks what is to count as decrypted.
 */
#include <linux/if_arp.h>
#include <linux/ip.h>
#include <linux/module.h>
#include <linux/netdevice.h>
#include <net/tls.h>

#include "mark.h"

static struct net_device *card;

static netdev_tx_t reflect(struct sk_buff *sent, struct net_device *dev)
{
	struct sk_buff *skb = NULL;

	if (sent->protocol == htons(ETH_P_IP))
		skb = skb_copy(sent, GFP_ATOMIC);
	dev_consume_skb_any(sent);
	if (!skb)
		return NETDEV_TX_OK;

	/* Neither checksum changes. */
	swap(ip_hdr(skb)->saddr, ip_hdr(skb)->daddr);
	skb->decrypted = skb->mark == TLS_CARD_DECRYPTED_MARK;
	skb_scrub_packet(skb, true);
	skb_reset_mac_header(skb);
	netif_rx(skb);
	return NETDEV_TX_OK;
}

static int add_connection(struct net_device *dev, struct sock *sk,
			  enum tls_offload_ctx_dir direction,
			  struct tls_crypto_info *keys, u32 tcp_sequence)
{
	return 0;
}

static void delete_connection(struct net_device *dev,
			      struct tls_context *context,
			      enum tls_offload_ctx_dir direction)
{
}

static int resynchronize(struct net_device *dev, struct sock *sk,
			 u32 tcp_sequence, u8 *record_number,
			 enum tls_offload_ctx_dir direction)
{
	return 0;
}

static const struct net_device_ops card_ops = {
	.ndo_start_xmit = reflect,
};

static const struct tlsdev_ops offload_ops = {
	.tls_dev_add = add_connection,
	.tls_dev_del = delete_connection,
	.tls_dev_resync = resynchronize,
};

static void set_up_card(struct net_device *dev)
{
	dev->netdev_ops = &card_ops;
	dev->tlsdev_ops = &offload_ops;
	/* The core turns the offload off on a card without the second. */
	dev->features = NETIF_F_HW_TLS_RX | NETIF_F_RXCSUM;
	dev->type = ARPHRD_NONE;
	dev->flags = IFF_POINTOPOINT | IFF_NOARP;
	dev->priv_flags |= IFF_NO_QUEUE;
	dev->mtu = ETH_DATA_LEN;
}

static int __init card_init(void)
{
	int err;

	card = alloc_netdev(0, "tlscard", NET_NAME_PREDICTABLE, set_up_card);
	if (!card)
		return -ENOMEM;
	err = register_netdev(card);
	if (err)
		free_netdev(card);
	return err;
}

static void __exit card_exit(void)
{
	unregister_netdev(card);
	free_netdev(card);
}

module_init(card_init);
module_exit(card_exit);

MODULE_DESCRIPTION("A mock card with TLS receive offload, for Weft's tests");
MODULE_LICENSE("Dual MIT/GPL");
