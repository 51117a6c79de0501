import ssl

from tasks.app import App


def test_tls_certificates_are_checked_unless_the_url_says_otherwise():
    def demanded(url):
        return App(url).connection_for_write().ssl["ssl_cert_reqs"]

    assert demanded("rediss://localhost/0") == ssl.CERT_REQUIRED
    assert demanded("rediss://localhost/0?ssl_ca_certs=ca.pem") == ssl.CERT_REQUIRED
    assert demanded("rediss://localhost/0?ssl_cert_reqs=none") == ssl.CERT_NONE
